import { Component, type ReactNode } from 'react';
import { noteDefect } from '../shell/defects';
import { queryClient } from '../shell/queries';

interface Props {
  /** Stands in the place of the children once drawing them has failed. */
  fallback: (retry: () => void, error: unknown) => ReactNode;
  /** What the children show. When it changes, they are tried again. */
  subject?: unknown;
  children: ReactNode;
}

interface State {
  failure: { error: unknown } | null;
}

/** Keeps an error in drawing from spreading. Without one, React empties the whole window. */
export class Boundary extends Component<Props, State> {
  state: State = { failure: null };

  static getDerivedStateFromError = (error: unknown): State => ({ failure: { error } });

  componentDidCatch(error: unknown) {
    noteDefect(error);
  }

  componentDidUpdate(before: Props, stateBefore: State) {
    if (stateBefore.failure && before.subject !== this.props.subject) this.retry();
  }

  private readonly retry = () => {
    // The answer that could not be drawn would be drawn again at once, even if the book has changed since.
    queryClient.removeQueries({ type: 'inactive' });
    this.setState({ failure: null });
  };

  render() {
    const { failure } = this.state;
    return failure ? this.props.fallback(this.retry, failure.error) : this.props.children;
  }
}
