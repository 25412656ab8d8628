import type { Message } from './message.js';
import { Observable } from './observable.js';

/** Messages that stay in view, whatever the view does, until they are dismissed. */
class Alerts extends Observable {
  readonly byTopic = new Map<string, Message>();

  /** Replaces any message on the same topic. */
  show(topic: string, message: Message): void {
    this.byTopic.set(topic, message);
    this.changed();
  }

  dismiss(topic: string): void {
    if (this.byTopic.delete(topic)) this.changed();
  }
}

export const alerts = new Alerts();
