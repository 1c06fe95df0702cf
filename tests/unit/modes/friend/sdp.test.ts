import { expect, test } from "vitest";
import { contactIn } from "../../../../src/modes/friend/link/sdp";

const lines = (type, network, count) =>
  Array.from({ length: count }, (_, i) => `a=candidate:${i} 1 udp 1 ${network}.${i + 1} 5000 typ ${type}`);

test("a code keeps an address of every kind, however many the servers give", () => {
  const sdp = [
    ...lines("host", "10.0.0", 7),
    ...lines("srflx", "192.0.2", 6),
    ...lines("relay", "198.51.100", 1),
  ];
  expect(contactIn(sdp.join("\r\n")).candidates.map(({ address }) => address)).toEqual([
    "10.0.0.1",
    "10.0.0.2",
    "198.51.100.1",
    "192.0.2.1",
    "192.0.2.2",
    "192.0.2.3",
  ]);
});
