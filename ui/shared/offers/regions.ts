const TEXT = 'main .cm-content, main [data-indented] > textarea';
const REGIONS = `nav, aside, [role=search], main + footer, ${TEXT}`;
const STOPS = ['[aria-current]:not([aria-current=false])', 'input, button:enabled'];

const isShown = (element: Element) => element.getClientRects().length > 0;

function entranceOf(region: HTMLElement) {
  if (region.matches(TEXT)) return region;
  return STOPS.flatMap((stops) => [...region.querySelectorAll<HTMLElement>(stops)]).find(isShown);
}

/** Chromium would scroll a text that takes the focus back to its first line. */
const enter = (element: HTMLElement | null | undefined, options?: FocusOptions) =>
  element?.focus({ ...options, preventScroll: element.matches(TEXT) });

/** Moves the focus by whole areas, since Tab would pass through every control in one. */
export function focusRegion(step: 1 | -1) {
  const regions = [...document.querySelectorAll<HTMLElement>(REGIONS)].filter(
    (region) => isShown(region) && entranceOf(region),
  );
  const here = regions.findLastIndex((region) => region.contains(document.activeElement));
  const next = regions.at(here < 0 && step < 0 ? -1 : (here + step) % regions.length);
  if (next) enter(entranceOf(next), { focusVisible: true });
}

/** On a screen with no text to write in, the rail takes the focus. */
export function focusText() {
  enter(document.querySelector<HTMLElement>(TEXT) ?? document.querySelector<HTMLElement>('[aria-current=page]'));
}
