import { Minus, Plus } from "lucide-react";
import { useState, type ReactElement } from "react";
import { clamp } from "#domain/scoring";
import { Button, IconButton } from "#web/ui";
import { messages } from "../messages.ts";
import type { InstrumentProps } from "../props.ts";
import { Station } from "../station.tsx";
import { LARGE_BAR, PICTURE_HEIGHT, SMALL_BAR } from "./bars.ts";
import { ScalePicture } from "./scale-picture.tsx";
import styles from "./scale.module.css";
import { WeightHandle } from "./weight-handle.tsx";

const words = messages.scale;
const LEFT_BY_LAST_USER = { large: 100, small: 18 };
const SLIGHT_POUNDS = 4;

const tipInWords = (excess: number): string =>
  excess === 0 ? words.floats : words.tips(excess > 0, Math.abs(excess) <= SLIGHT_POUNDS);

export function Scale(props: InstrumentProps): ReactElement {
  const { hidden, isGuided, onDone } = props;
  const isEmpty = props.instrument === "scale-zero";
  const instrument = isEmpty ? "scale-zero" : "scale";
  const [large, setLarge] = useState(isEmpty ? LEFT_BY_LAST_USER.large : 0);
  const [small, setSmall] = useState(isEmpty ? LEFT_BY_LAST_USER.small : 0);
  const pounds = large + small;
  const excess = (isEmpty ? 0 : hidden.pounds) - pounds;
  const nudge = (by: number): void => setSmall(clamp(small + by, 0, SMALL_BAR.most));
  return (
    <Station
      instrument={instrument}
      isGuided={isGuided}
      height={PICTURE_HEIGHT}
      picture={<ScalePicture {...{ large, small, excess, isEmpty }} />}
      overlay={
        <>
          <WeightHandle label={words.large} bar={LARGE_BAR} pounds={large} onChange={setLarge} />
          <WeightHandle label={words.small} bar={SMALL_BAR} pounds={small} onChange={setSmall} />
        </>
      }
      words={[words.weights(large, small), tipInWords(excess)]}
    >
      <div className={styles.nudges}>
        <IconButton variant="secondary" icon={Minus} label={words.less} onClick={() => nudge(-1)} />
        <span aria-hidden>{words.small}</span>
        <IconButton variant="secondary" icon={Plus} label={words.more} onClick={() => nudge(1)} />
        <Button onClick={() => onDone({ instrument, pounds })}>{messages.done}</Button>
      </div>
    </Station>
  );
}
