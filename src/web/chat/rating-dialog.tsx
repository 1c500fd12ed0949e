import { Star } from "lucide-react";
import { useState, type ReactElement } from "react";
import { CHAT_LIMITS } from "#domain/chat";
import { Button, Dialog, Form, TextArea } from "#web/ui";
import type { Rating } from "./api.ts";
import styles from "./chat.module.css";
import { messages } from "./messages.ts";

const words = messages.rating;

interface RatingDialogProps {
  isSaving: boolean;
  onSubmit: (rating: Rating) => void;
  onClose: () => void;
}

export function RatingDialog({ isSaving, onSubmit, onClose }: RatingDialogProps): ReactElement {
  const [rating, setRating] = useState(0);
  const [feedback, setFeedback] = useState("");
  return (
    <Dialog title={words.title} onClose={onClose}>
      <Form onSubmit={() => onSubmit({ rating, feedback })}>
        <fieldset className={styles.rating}>
          <legend className="sr-only">{words.legend}</legend>
          {[1, 2, 3, 4, 5].map((stars) => (
            <label key={stars} data-lit={stars <= rating}>
              <input
                type="radio"
                name="rating"
                aria-label={words.stars(stars)}
                checked={stars === rating}
                onChange={() => setRating(stars)}
              />
              <Star />
            </label>
          ))}
        </fieldset>
        <TextArea
          label={words.feedback}
          hint={words.hint}
          rows={2}
          maxLength={CHAT_LIMITS.feedbackLength}
          value={feedback}
          onChange={({ target }) => setFeedback(target.value)}
        />
        <Button type="submit" size="large" disabled={rating === 0 || isSaving}>
          {isSaving ? words.saving : words.submit}
        </Button>
      </Form>
    </Dialog>
  );
}
