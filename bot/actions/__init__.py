"""Actions: what each button, select and form asks the bot to do.

Screens attach actions to their controls, and handlers carry them out.
"""
