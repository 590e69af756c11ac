import "../../../testing/page-in-node.js";
import { expect, test } from "vitest";
import { attempts, doneInRooms, solved } from "../stored.js";
import { forgetClasswork, formerPupil, noteJoinedAs } from "./shared-computer.js";

test("another name is asked about the classwork left here, and can clear that alone", () => {
  const [lesson, problem, homework] = ["lesson/six/boats", "problem/KEY/friday", "problem/KEY/home"];
  for (const place of [lesson, problem, homework])
    attempts.at(place).value = { board: "", attainment: "clean", slipped: false };
  solved.value = ["boats/six", "pond/battleship"];
  noteJoinedAs("Ann");
  expect(formerPupil("Zoe")).toBeUndefined();

  doneInRooms.at("room").value = { [lesson]: "solved", [problem]: "solved" };
  expect(["Zoe", " ann"].map(formerPupil)).toEqual(["Ann", undefined]);
  forgetClasswork();
  expect([attempts.ids(), solved.value, formerPupil("Zoe")]).toEqual([[homework], ["pond/battleship"], undefined]);
});
