"""The write path of every play, its posts and the outbox. A roll is a play."""
