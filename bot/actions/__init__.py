"""What each button, select and form asks for. Screens make actions, and handlers take them."""
