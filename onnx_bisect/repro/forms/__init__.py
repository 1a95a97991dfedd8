"""The forms in which people send a model.

Only `files` may be imported outside the sandbox: the other modules parse what was sent.
"""
