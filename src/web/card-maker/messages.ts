export const messages = {
  make: "Make a flashcard",
  made: "Added to your flashcards",
  had: "Already in your flashcards",
};
