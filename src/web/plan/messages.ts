import type { SkillGoal } from "#domain/plan";
import type { ReadinessBand } from "#domain/readiness";

const counted = (count: number, one: string, many = `${one}s`): string =>
  `${count} ${count === 1 ? one : many}`;

export const messages = {
  title: "Today",
  summary: (minutes: number): string => `About ${counted(minutes, "minute")}.`,
  daysLeft: (days: number): string =>
    days === 1 ? "Your exam is tomorrow." : `${days} days to your exam.`,
  examDay: "Your exam is today. Keep it light, and good luck!",
  whatToBring: "What to bring",
  datePassed: "Your exam date has gone by. Set a new one if you need it.",
  streak: (days: number): string => `${days}-day streak`,
  allDone: "You are done for today.",
  extra: "If you have more time",
  mockTime: "It is time for a mock. Find a quiet time for it.",
  running: "Your mock exam is still running.",
  resume: "Go back to it",
  tooFew: (minutes: number): string => `${minutes} minutes a day is too little.`,
  needed: (minutes: number, all: number): string =>
    `To pass all ${all} skills here before your exam, you need at least ${minutes} minutes a day.`,
  tooLate:
    "Not everything fits before your exam. Do hand washing first, then the Critical and safety steps deck.",
  inReach: (count: number, all: number, minutes: number): string =>
    count === all
      ? `With ${minutes} minutes you can only go through each skill once or twice.`
      : `With ${minutes} minutes you can reach about ${count} of the skills.`,
  aboutExam: (state: string): string => `About ${state}'s exam`,
  otherExam: (state: string, vendor: string): string =>
    `${state}'s exam is different: it is given by ${vendor}`,
  goal: {
    set: "Set your exam date",
    change: "Change my plan",
    title: "Your study plan",
    date: "Exam date",
    dateHint: "Leave it empty if you do not know yet.",
    state: "Your state",
    noState: "Not chosen",
    minutes: "Time each day",
    minutesOption: (minutes: number): string => `${minutes} minutes`,
    save: "Save",
  },
  task: {
    minutes: (minutes: number): string => `${minutes} min`,
    done: "Done",
    start: "Start",
    startNamed: (title: string): string => `Start: ${title}`,
    diagnostic: { title: "Starting check", reason: "10 questions, to find what you need most." },
    quiz: { title: "Short quiz", reason: "10 questions from the whole exam." },
    "written-mock": {
      title: "Mock written exam",
      reason: "70 questions. You may take up to 2 hours.",
    },
    "skills-mock": { title: "Mock skills test", reason: "Five skills, with no hints." },
    cards: (count: number): string => counted(count, "flashcard"),
    cardsDue: (due: number): string => (due > 0 ? `${due} due for review.` : "New cards to learn."),
    topic: "Questions on a topic that you missed.",
    skill: (title: string, activity: "chat" | "simulation"): string => `${title}: ${activity}`,
    goals: {
      learn: "Learn the steps by doing them.",
      recall: "Say the steps in your own words.",
      prove: "Pass it on Extra Hard, with no help.",
      refresh: "Do it again on Extra Hard, before it fades.",
      mend: "Try it again.",
    } satisfies Record<SkillGoal, string>,
    missed: (step: string, misses: number): string =>
      `You missed “${step}”${misses > 1 ? ` ${misses} times` : " last time"}.`,
  },
  readiness: {
    title: "How ready are you?",
    written: "Written test",
    skills: "Skills test",
    bands: {
      unknown: "Not enough practice to say",
      "not-yet": "Not ready yet",
      close: "Getting close",
      "on-track": "On track",
    } satisfies Record<ReadinessBand, string>,
    method:
      "Only work with no help counts, from the last 45 days. This is a guide, not your chance of passing.",
    fewAnswers: (answers: number, needed: number): string =>
      `You have answered ${answers} of the ${needed} new questions that we need, with no help.`,
    fewInArea: (area: string): string => `Answer more questions on ${area}.`,
    score: (score: number, answers: number, target: number): string =>
      `You got ${score}% on your last ${answers} new questions. Aim for ${target}%.`,
    weakArea: (area: string, score: number): string =>
      `Your weakest area is ${area}, at ${score}%.`,
    noExam: "You have not taken a mock exam lately.",
    exam: (score: number, passed: boolean): string =>
      `Your last mock exam: ${score}%${passed ? "" : ", not yet a pass"}.`,
    fewSkills: (tried: number, needed: number): string =>
      `You have tried ${tried} of the ${needed} skills that we need, on Extra Hard or in a mock test.`,
    passed: (passed: number, all: number): string =>
      `You passed ${passed} of ${all} skills with no help.`,
    failed: (titles: readonly string[]): string =>
      `Not passed on your last try: ${titles.join(", ")}.`,
    untried: (count: number): string => `${counted(count, "skill")} not tried yet on Extra Hard.`,
    alwaysTested: "Hand washing is on every test. Pass it with no help.",
    noTest: "You have not taken a mock skills test lately.",
    test: (passed: number, all: number): string =>
      `Your last mock test: ${passed} of ${all} skills passed.`,
  },
  history: {
    minutes: "Minutes each day",
    minutesLabel: (days: readonly { value: number; when: string }[]): string =>
      `Minutes studied. ${days.map(({ value, when }) => `${when}: ${value}`).join(", ")}`,
    streaks: (current: number, longest: number): string =>
      `Your streak is ${counted(current, "day")}. Your longest is ${counted(longest, "day")}.`,
    progress: "Skills progress",
    progressLabel: (from: number, to: number): string =>
      `Your progress went from ${from}% to ${to}% in four weeks.`,
  },
};
