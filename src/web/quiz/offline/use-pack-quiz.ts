import { useState } from "react";
import type { OfflineQuiz, PackedQuestion } from "#contract";
import { SHORT_QUIZ_QUESTIONS } from "#domain/plan";
import type { Letter } from "#domain/quiz";
import { offlineQuizzes } from "#web/outbox";
import { newId, stored, useStored } from "#web/platform";

interface Sitting {
  id: string;
  /** Kept whole, so that a fresh pack cannot change a quiz that is under way. */
  questions: PackedQuestion[];
  answers: (OfflineQuiz["answers"][number] & { letter: Letter })[];
  position: number;
  shownAt: number;
}

export interface PackQuiz {
  sitting: Sitting | null;
  start: () => void;
  answer: (letter: Letter) => void;
  next: () => void;
}

const REMEMBERED = 200;

export function usePackQuiz(userId: string, pack: readonly PackedQuestion[]): PackQuiz {
  const [store] = useState(() =>
    stored<{ sitting: Sitting | null; asked: string[] }>("device", `pack.${userId}`, {
      sitting: null,
      asked: [],
    }),
  );
  const { sitting, asked } = useStored(store);
  return {
    sitting,
    start() {
      // Those that she has not had come first, then those that she had longest ago.
      const questions = pack
        .toSorted((a, b) => asked.lastIndexOf(a.questionId) - asked.lastIndexOf(b.questionId))
        .slice(0, SHORT_QUIZ_QUESTIONS);
      store.set({
        sitting: { id: newId(), questions, answers: [], position: 0, shownAt: Date.now() },
        asked: [...asked, ...questions.map(({ questionId }) => questionId)].slice(-REMEMBERED),
      });
    },
    answer(letter) {
      const question = sitting?.questions[sitting.answers.length];
      if (!sitting || !question) return;
      const timeSpent = Math.max(0, Date.now() - sitting.shownAt) / 1000;
      const answers = [
        ...sitting.answers,
        { questionId: question.questionId, option: question.options[letter], letter, timeSpent },
      ];
      if (answers.length === sitting.questions.length)
        offlineQuizzes.keep(userId, {
          id: sitting.id,
          finishedAt: new Date().toISOString(),
          answers,
        });
      store.set({ asked, sitting: { ...sitting, answers } });
    },
    next: () =>
      store.set({
        asked,
        sitting: sitting && { ...sitting, position: sitting.answers.length, shownAt: Date.now() },
      }),
  };
}
