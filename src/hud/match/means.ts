import { useState } from "preact/hooks";
import type { Means } from "../../messages";
import { isTouchScreen } from "../browser/pointer";
import { useWindowEvent } from "../hooks";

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
