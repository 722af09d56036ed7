import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from coachkit.redaction import MASK, redact

# Assembled here, so that no scanner takes this file for a leak.
RANDOM = "q7Zr" + "81mKp0Xw" * 4


@pytest.mark.parametrize(
    ("template", "secret"),
    [
        ("the key {} expired", "sk-ant-api03-" + RANDOM),
        ("用这个{}试试", "sk-" + RANDOM),
        ("remote: {}", "ghp_" + RANDOM),
        ("id {}", "AKIA" + "Q7ZR81MKP0XWQ7ZR"),
        ("got {}", f"eyJ{RANDOM}.eyJ{RANDOM}.{RANDOM}"),
        ("postgres://app:{}@db:5432/shop", "plain"),
        ("postgres://app:{}@db/shop", "p@ss/w0rd"),
        ("redis://:{}@cache", "letmein"),
        ("git clone https://{}@example.invalid/a.git", RANDOM),
        ("GET /v1?page=2&access_token={}&x=1", RANDOM),
        ("GET /v1?key={}", RANDOM),
        ("jdbc:mysql://db/shop?user=a&password={}&ssl=1", "opensesame"),
        ("Server=db;User Id=sa;Password={};", "opensesame"),
        ("DB_PASSWORD={} pytest -q", "opensesame"),
        ("DB_PASSWORD={} pytest -q", "password123"),
        ("export STRIPE_KEY={}", RANDOM),
        ("export PGPASSWORD='{}'", "open sesame"),
        ("JWT_SECRET={}", "keyboardcat"),
        ('$env:DEEPSEEK_API_KEY = "{}"', RANDOM),
        ('{{"password": "{}"}}', "opensesame"),
        ('{{\\"api_key\\": \\"{}\\"}}', RANDOM),
        ("  password: {}\n  port: 5", "opensesame"),
        ("spring.datasource.password={}", "opensesame"),
        ("connect(host, password='{}')", "opensesame"),
        ('api_key: str = "{}"', RANDOM),
        ("SECRET_KEY = '{}'", "x9!v(3k-#2mq8&zz"),
        ("aws_secret_access_key = {}", RANDOM + "/b+c"),
        ("curl -H 'Authorization: Bearer {}' host", RANDOM),
        ("Authorization: Basic {}", "YWRtaW46YWRtaW4="),
        ("x-api-key: {}", RANDOM),
        ("Cookie: {}", "session=abcdef123456; theme=dark"),
        ("tool --password {} --verbose", "opensesame"),
        ("tool --api-key={}", RANDOM),
        ("mysql -u root -p{} shop", "opensesame"),
        ("sshpass -p '{}' ssh host", "opensesame"),
        ("curl -u admin:{} host", "opensesame"),
        ("CREATE USER a IDENTIFIED BY '{}';", "opensesame"),
        ("<password>{}</password>", "opensesame"),
        ("my password is {}.", "hunter22"),
        ("数据库密码是{}，你连一下", "Abc12345"),
        ("密码：{}", "123456"),
        ("账号 admin 密码 {}", "admin@2024"),
        ("我的 token 是 {}", RANDOM),
        ("密钥为“{}”", RANDOM),
    ],
)
def test_secrets_are_masked_and_their_surroundings_kept(template, secret):
    assert redact(template.format(secret)) == template.format(MASK)


@pytest.mark.parametrize(
    "text",
    [
        "token = next(tokens)",
        "token = tokens[10]",
        'token = "identifier"',
        "max_tokens=4096",
        "MAX_TOKEN=4096",
        "def login(user, password: str, token: Token | None = None):",
        "    password: str",
        "    password: Optional[str] = None",
        "connect(password=password, api_key=self.api_key)",
        "connect(password=pw)",
        "password = form.cleaned_data['password1']",
        "password = password2",
        'if password == "": raise ValueError("password: required")',
        'PASSWORD_FIELD = "password"',
        'labels = {"password": "Enter your password"}',
        'api_key = os.environ["OPENAI_API_KEY"]',
        'api_key: "${OPENAI_API_KEY}"',
        'api_key = "your-api-key-here"',
        "API_KEY=$API_KEY ./run",
        "CACHE_KEY=users",
        'headers["Authorization"] = f"Bearer {token}"',
        "postgres://{user}:{password}@{host}",
        "http://localhost:8080/users/@me",
        "git@example.invalid:team/repo.git",
        "pip install sk-learn-extra-tools-for-all",
        "use the --password option",
        "docker run -p 8080:80 mysql",
        "The password is hashed with bcrypt, and the token is SHA256 of it.",
        "密码是用 bcrypt 加密的，token 是 JWT",
        "PWD=/home/dev/shop",
        "commit 3f2a9c1e5b7d4f6a8c0e2b4d6f8a0c1e3b5d7f9a",
        'HEADER = "-----BEGIN PRIVATE KEY-----"\nprint(HEADER)',
    ],
)
def test_ordinary_code_and_prose_survive(text):
    assert redact(text) == text


@pytest.mark.parametrize("line_break", ["\n", "\r\n", "\\n", "\n    12\t"])
def test_a_private_key_is_masked_row_by_row(line_break):
    rows = ["-----BEGIN RSA PRIVATE" + " KEY-----", RANDOM, RANDOM, "-----END RSA PRIVATE KEY-----", "after"]
    text = line_break.join(rows)
    masked = redact(text)
    assert RANDOM not in masked
    assert masked.endswith("after")
    assert masked.count("\n") == text.count("\n")


PIECES = [
    "password",
    "TOKEN",
    "=",
    ": ",
    '"',
    "'",
    "\n",
    " ",
    "://",
    "@",
    ":",
    "密码",
    "--",
    RANDOM,
    "Bearer ",
]


@settings(derandomize=True, max_examples=300, deadline=None, database=None)
@given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
def test_the_number_of_lines_never_changes(text):
    assert redact(text).count("\n") == text.count("\n")
