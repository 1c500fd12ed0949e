import type { ReactElement } from "react";
import "./motion.css";
import styles from "./picture.module.css";
import { SCENE_SIZE, type Stage } from "./script.ts";

export function ScenePicture({
  stage,
  label,
}: {
  stage: Stage | undefined;
  label: string;
}): ReactElement {
  return (
    <div role="img" aria-label={label}>
      <svg
        className={styles.picture}
        viewBox={`0 0 ${SCENE_SIZE.width} ${SCENE_SIZE.height}`}
        strokeLinecap="round"
        strokeLinejoin="round"
      >
        {stage?.picture}
      </svg>
    </div>
  );
}
