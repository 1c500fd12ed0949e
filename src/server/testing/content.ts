import { moveFor } from "#domain/simulation";
import { loadContent } from "#server/content";

export const content = loadContent();
export const skills = [...content.catalogue.skills.values()];
export const skillNamed = (id) => content.catalogue.skills.get(id);

/** The log of a simulation that gathers everything, then does `steps` in the order given. */
export function logOf(skill, steps = skill.steps) {
  return [
    ...skill.supplies.map((supplyId) => ({ type: "collect", supplyId })),
    { type: "proceed" },
    ...steps.map(moveFor),
    { type: "end" },
  ].map((move, index) => ({ ...move, at: index * 1000 }));
}

/** Hand hygiene in a learner's own words, by the step that each line does. */
export const HAND_HYGIENE_LINES = {
  "address-client": "Good morning Mrs. Lee, my name is Ana and I am your nurse aide today.",
  "turn-on-water": "I turn on the faucet.",
  "wet-hands": "I wet my hands and wrists.",
  "apply-soap": "I put soap on my hands.",
  lather: "I rub my hands, fingers and wrists together for 20 seconds with my fingertips down.",
  "clean-nails": "I clean my nails by rubbing them on my palms.",
  "rinse-hands": "I rinse my hands and wrists with my fingertips pointing down.",
  "dry-hands": "I dry my hands with a clean paper towel and throw it away.",
  "turn-off-faucet": "I turn off the faucet with a new dry paper towel.",
};

/** A question as an admin would add it. */
export const QUESTION = {
  topic: "everyday-safety",
  difficulty: "beginner",
  style: "situation",
  documentId: "guide-transfer-bed-wheelchair",
  stem: "On the east wing, where are the spare gait belts kept?",
  key: { text: "In the therapy closet", why: "They hang inside its door." },
  distractors: [
    { text: "In the kitchen", why: "Only food is kept there." },
    { text: "In the laundry", why: "Those belts are soiled." },
    { text: "At the front desk", why: "No supplies are kept there." },
  ],
};

/** The letter of the right option, looked up in the bank. For an admin's own question it is a guess. */
export function keyOf({ questionId, options, wordToSay }) {
  const right = wordToSay ?? content.bank.questions.find(({ id }) => id === questionId)?.key.text;
  return Object.keys(options).find((letter) => options[letter] === (right ?? options.A));
}

export const wrongLetterOf = (question) => (keyOf(question) === "A" ? "B" : "A");
