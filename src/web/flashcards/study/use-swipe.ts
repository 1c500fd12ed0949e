import { useRef, type DOMAttributes } from "react";

const LEAST_PIXELS = 70;

/** Sideways swipes of a finger. An up or down one is the browser's, to scroll with. */
export function useSwipe(onSwipe: (side: "left" | "right") => void): DOMAttributes<HTMLElement> {
  const start = useRef<{ x: number; y: number }>(undefined);
  return {
    onPointerDown({ pointerType, clientX, clientY }) {
      start.current = pointerType === "touch" ? { x: clientX, y: clientY } : undefined;
    },
    onPointerUp({ clientX, clientY }) {
      if (!start.current) return;
      const [across, down] = [clientX - start.current.x, clientY - start.current.y];
      if (Math.abs(across) > Math.max(LEAST_PIXELS, 2 * Math.abs(down)))
        onSwipe(across < 0 ? "left" : "right");
    },
  };
}
