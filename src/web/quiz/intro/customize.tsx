import type { ReactElement } from "react";
import {
  AREA_TITLES,
  AREAS,
  byArea,
  distribute,
  EXAM_RATIOS,
  QUESTION_COUNT,
  rebalance,
  type PerArea,
} from "#domain/quiz";
import { formatPercent, paths } from "#web/platform";
import {
  Badge,
  Button,
  ButtonLink,
  Disclosure,
  Facts,
  Failure,
  Note,
  Row,
  Slider,
  Stack,
  Switch,
} from "#web/ui";
import { useSavePreferences } from "../api.ts";
import { messages } from "../messages.ts";

const words = messages.intro;
const UNLIMITED = byArea(() => Infinity);

export interface Composition {
  questionCount: number;
  competencyRatios: PerArea;
}

interface CustomizeProps {
  composition: Composition;
  available: PerArea;
  instantGrading: boolean;
  onChange: (composition: Composition) => void;
}

export function Customize({
  composition,
  available,
  instantGrading,
  onChange,
}: CustomizeProps): ReactElement {
  const save = useSavePreferences();
  const { questionCount, competencyRatios: ratios } = composition;
  const counts = distribute(questionCount, ratios, available);
  const wanted = distribute(questionCount, ratios, UNLIMITED);
  const setRatios = (competencyRatios: PerArea): void =>
    onChange({ questionCount, competencyRatios });
  const summary = (
    <>
      {words.customize} <Badge tone="brand">{messages.questions(questionCount)}</Badge>
    </>
  );

  return (
    <Disclosure summary={summary}>
      <Stack gap={1}>
        <Slider
          label={words.count}
          min={QUESTION_COUNT.min}
          max={QUESTION_COUNT.max}
          value={questionCount}
          valueText={String(questionCount)}
          onChange={(count) => onChange({ ...composition, questionCount: count })}
        />
        {AREAS.map((area) => (
          <Slider
            key={area}
            label={AREA_TITLES[area]}
            min={0}
            max={100}
            value={ratios[area]}
            valueText={formatPercent(ratios[area])}
            onChange={(value) => setRatios(rebalance(ratios, area, value))}
          />
        ))}
      </Stack>
      <Stack gap={2}>
        <strong>{words.distribution}</strong>
        <Facts items={Object.fromEntries(AREAS.map((area) => [AREA_TITLES[area], counts[area]]))} />
        {AREAS.some((area) => counts[area] < wanted[area]) && <Note>{words.tooFew}</Note>}
      </Stack>
      <Switch
        {...messages.instantGrading}
        checked={instantGrading}
        onChange={(checked) => save.mutate({ uiPreferences: { instantGrading: checked } })}
      />
      <Failure of={save} />
      <Row gap={2}>
        <Button variant="soft" size="small" onClick={() => setRatios(EXAM_RATIOS)}>
          {words.examMix}
        </Button>
        <ButtonLink to={paths.settings} variant="soft" size="small">
          {words.settings}
        </ButtonLink>
      </Row>
    </Disclosure>
  );
}
