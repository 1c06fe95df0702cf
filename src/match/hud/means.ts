import { useState } from "preact/hooks";
import { isTouchScreen } from "../../platform/browser/pointer";
import { useWindowEvent } from "../../platform/controls";
import type { Means } from "../../platform/words/person";

/** The means of input last used. */
export function useMeans(): Means {
  const [means, setMeans] = useState<Means>(() => (isTouchScreen() ? "touch" : "mouse"));
  useWindowEvent("pointerdown", ({ pointerType }) => setMeans(pointerType === "mouse" ? "mouse" : "touch"));
  useWindowEvent("keydown", ({ target, key }) => {
    const isInBox = target instanceof HTMLInputElement;
    if (key === "Enter") setMeans(isInBox ? "typing" : "keys");
    else if ((key === " " || key.startsWith("Arrow")) && !isInBox) setMeans("keys");
  });
  return means;
}
