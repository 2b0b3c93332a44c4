"""A wallet app that logs in with a fingerprint."""


class Fingerprint:
    """A UAF key on a user's phone. It is enrolled with the user's token, unless `token` is another."""

    def __init__(self, gateway, model, user, token=None):
        self.gateway, self.user = gateway, user
        self.key = gateway.enrol(model, user.email, token or user.token)

    def token(self, **context):
        answer = self.gateway.log_in(self.key, **context)
        assert answer["statusCode"] == 1200, answer
        return answer["additionalTokens"][0]["value"]

    def log_in(self):
        return self.user.finish_login(self.user.post("login_uaf", token=self.token()))

    def is_known(self):
        return self.key.reference["keyID"] in [key["keyID"] for key in self.gateway.keys(self.user.email)]
