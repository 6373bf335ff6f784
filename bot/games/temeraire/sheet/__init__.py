"""The card and the editor of a Temeraire sheet."""
