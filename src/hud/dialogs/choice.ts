import { capital } from "../../text";
import { element } from "../dom";

export interface Choice<T> {
  readonly node: HTMLElement;
  readonly show: (value: T) => void;
}

/** One of a few values, as a row of radio buttons. */
export function choice<T extends string>(
  legend: string,
  values: readonly T[],
  choose: (value: T) => void,
  nameOf: (value: T) => string = capital,
): Choice<T> {
  const radios = values.map((value) => {
    const radio = element("input", { type: "radio", name: legend, value });
    radio.addEventListener("change", () => choose(value));
    return { radio, label: element("label", {}, radio, nameOf(value)) };
  });
  const labels = radios.map(({ label }) => label);
  return {
    node: element(
      "fieldset",
      {},
      element("legend", {}, legend),
      element("div", { class: "choice" }, ...labels),
    ),
    show(value) {
      for (const { radio, label } of radios) {
        radio.checked = radio.value === value;
        label.classList.toggle("chosen", radio.checked);
      }
    },
  };
}
