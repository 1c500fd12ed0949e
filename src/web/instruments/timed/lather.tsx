import type { ReactElement } from "react";
import { clamp } from "#domain/scoring";
import { onDial, upTo } from "../marks.ts";
import { AIDE_SKIN, BLUE, STEEL, WHITE } from "../palette.ts";
import type { InstrumentProps } from "../props.ts";
import { TimedStation } from "./timed-station.tsx";

const GOLDEN_ANGLE = 137.5;

// They keep coming long after 20 seconds, so that only the clock tells her when to stop.
const BUBBLES = upTo(44, 1).map((order) => {
  const { x, y } = onDial(order * GOLDEN_ANGLE, 7 * Math.sqrt(order));
  return { cx: 98 + x * 0.85, cy: 128 + y * 1.35, size: 5 + ((order * 7) % 5), appearsAt: order };
});

function Hand({ color, transform }: { color: string; transform: string }): ReactElement {
  return (
    <g transform={transform} fill={color} stroke={color}>
      <path d="M-21-170h42L15-20h-30z" />
      <rect x={-23} y={-32} width={46} height={58} rx={18} />
      <path d="M-17.5 12v44M-5.8 14v50M5.8 14v46M17.5 10v37" strokeWidth={10.5} />
      <path d="M-15-14-32 6l-3 17" fill="none" strokeWidth={12} />
    </g>
  );
}

function SoapyHands({ seconds }: { seconds: number }): ReactElement {
  const rub = 9 * Math.sin(seconds * 8);
  return (
    <>
      <path d="M0 214h320v36H0z" fill={STEEL.mid} />
      <path d="M14 212h176q-6 32-40 32H54q-34 0-40-32z" fill={BLUE.light} />
      <rect x={6} y={206} width={192} height={10} rx={5} fill={WHITE} />
      <Hand
        color={AIDE_SKIN.dark}
        transform={`translate(108 122) rotate(16) translate(0 ${-rub}) scale(-1 1)`}
      />
      <Hand color={AIDE_SKIN.mid} transform={`translate(88 122) rotate(-18) translate(0 ${rub})`} />
      <g fill={WHITE} stroke={BLUE.soft} strokeWidth={1.3} transform={`translate(0 ${rub / 4})`}>
        {BUBBLES.map(({ size, appearsAt, ...center }) => (
          <circle
            key={appearsAt}
            {...center}
            r={size * clamp((seconds + 2 - appearsAt) / 2, 0, 1)}
          />
        ))}
      </g>
    </>
  );
}

export function Lather(props: InstrumentProps): ReactElement {
  return (
    <TimedStation
      {...props}
      instrument="lather"
      draw={(seconds) => <SoapyHands seconds={seconds} />}
    />
  );
}
