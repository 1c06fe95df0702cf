export interface AdviserView {
  readonly name: "assist";
}
