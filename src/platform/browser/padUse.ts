import { createChannel } from "../channel";

const changes = createChannel<boolean>();

/** Whether a gamepad is the means of input last used. It is kept on the page, where the styles can see it. */
export const isUsingPad = (): boolean => document.documentElement.hasAttribute("data-pad");

export const onPadUse = changes.listen;

export function setUsingPad(isUsing: boolean): void {
  if (isUsing !== isUsingPad()) changes.tell(document.documentElement.toggleAttribute("data-pad", isUsing));
}
