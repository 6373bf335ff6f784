"""How every play looks and answers: prompts, panels, boards, and the outbox that sends them."""
