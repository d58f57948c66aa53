"""The clipboard of the machine that the game runs on. It is never read."""

import os


def copy_locally(text: str) -> bool:
    """Copy the text; return whether it is known to have reached the player's own clipboard."""
    if os.environ.get("SSH_CONNECTION"):
        return False
    import pyperclip

    try:
        pyperclip.copy(text)
    except (pyperclip.PyperclipException, OSError):
        return False
    return True
