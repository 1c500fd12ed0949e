import { ArrowLeft } from "lucide-react";
import type { ReactElement } from "react";
import styles from "./button.module.css";
import { ButtonLink } from "./button.tsx";

export function BackLink({ to, children }: { to: string; children: string }): ReactElement {
  return (
    <ButtonLink to={to} variant="quiet" size="small" icon={ArrowLeft} className={styles.back}>
      {children}
    </ButtonLink>
  );
}
