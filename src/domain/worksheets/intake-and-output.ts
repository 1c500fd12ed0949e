import type { Random } from "#domain/random";
import { sum } from "#domain/scoring";
import type { Problem, Sheet } from "./worksheet.ts";

const ML_AN_OUNCE = 30;
const DRINKS = ["water", "milk", "coffee", "apple juice", "tea", "broth"];
const MELTING = ["gelatin", "ice cream", "sherbet"];
const SOLIDS = ["two slices of toast", "one scrambled egg", "half of a sandwich"];
const TIMES = ["0715", "0800", "0830", "0945", "1030", "1200", "1230", "1315", "1430"];

interface Entry {
  text: string;
  intake?: number;
  output?: number;
}

const inMilliliters = (prompt: string, amount: number, working: string): Problem => ({
  prompt,
  options: [],
  unit: "mL",
  answer: String(amount),
  working,
});

function conversions(random: Random): Problem[] {
  const [first = 4, second = 6] = random.shuffle([3, 4, 5, 6, 7, 8, 10, 12]);
  const [served, chips] = [2 * random.integer(3, 6), 60 * random.integer(1, 4)];
  const [poured, left] = [60 * random.integer(4, 6), 30 * random.integer(1, 3)];
  const half = (served / 2) * ML_AN_OUNCE;
  return [
    ...[first, second].map((ounces) =>
      inMilliliters(
        `A client drinks ${ounces} oz of juice. How many mL is that?`,
        ounces * ML_AN_OUNCE,
        `${ounces} × ${ML_AN_OUNCE} = ${ounces * ML_AN_OUNCE}.`,
      ),
    ),
    inMilliliters(
      `A client is served ${served} oz of milk and drinks half. What is the intake?`,
      half,
      `Half of ${served} oz is ${served / 2} oz. ${served / 2} × ${ML_AN_OUNCE} = ${half}.`,
    ),
    inMilliliters(
      `You pour ${poured} mL of water. Later, ${left} mL is left. What is the intake?`,
      poured - left,
      `Count what the client drank: ${poured} − ${left} = ${poured - left}.`,
    ),
    inMilliliters(
      `A client eats ${chips} mL of ice chips. What is the intake?`,
      chips / 2,
      `Ice chips count as half: ${chips} ÷ 2 = ${chips / 2}.`,
    ),
  ];
}

function shiftOf(random: Random): Entry[] {
  const [first = "", second = "", third = ""] = random.shuffle(DRINKS);
  const [[melting = ""], [solid = ""]] = [random.shuffle(MELTING), random.shuffle(SOLIDS)];
  const [ounces, served] = [random.integer(4, 8), 2 * random.integer(3, 5)];
  const [measured, dessert] = [30 * random.integer(4, 8), random.integer(3, 4)];
  const urine = (): Entry => {
    const output = 25 * random.integer(8, 14);
    return { text: `Voided ${output} mL of urine`, output };
  };
  const vomit = 25 * random.integer(2, 6);
  return [
    urine(),
    { text: `Drank ${ounces} oz of ${first}`, intake: ounces * ML_AN_OUNCE },
    { text: `Ate ${solid}` },
    ...random.shuffle<Entry>([
      {
        text: `Served ${served} oz of ${second}, and drank half`,
        intake: (served / 2) * ML_AN_OUNCE,
      },
      { text: `Drank ${measured} mL of ${third}`, intake: measured },
      { text: `Ate ${dessert} oz of ${melting}`, intake: dessert * ML_AN_OUNCE },
      { text: `Vomited ${vomit} mL. Nurse told`, output: vomit },
      urine(),
    ]),
  ];
}

export function intakeAndOutput(random: Random): Sheet {
  const problems = conversions(random);
  const shift = shiftOf(random);
  const totalOf = (side: "intake" | "output", remark: string): Problem => {
    const amounts = shift.flatMap((entry) => entry[side] ?? []);
    const working = `${amounts.join(" + ")} = ${sum(amounts)}. ${remark}`;
    return inMilliliters(
      `Use the day shift record. What is the total ${side}?`,
      sum(amounts),
      working,
    );
  };
  return {
    title: "Intake and output",
    instructions: `Give each answer in milliliters (mL). One ounce (oz) is ${ML_AN_OUNCE} mL.`,
    documentId: "intake-and-output",
    record: {
      title: "Day shift record",
      entries: shift.map(({ text }, at) => ({ time: TIMES[at] ?? "", text })),
    },
    problems: [
      totalOf("intake", "Food that melts counts. Solid food does not."),
      totalOf("output", "Vomit counts as output."),
      ...problems,
    ],
  };
}
