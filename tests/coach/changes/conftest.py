from tests.model_server import pauses, server  # noqa: F401
