"""The bot's Prometheus metrics. No label ever names a player or a server."""

from prometheus_client import Counter, Gauge, Histogram

INTERACTIONS = Counter(
    "spiderbot_interactions", "Commands and clicks, by whether they were taken on.", ["verdict"]
)
ANSWER_SECONDS = Histogram(
    "spiderbot_answer_seconds",
    "From receiving an interaction until Discord has accepted its answer.",
    buckets=(0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10),
)
WEB_ACTS = Counter("spiderbot_web_acts", "Acts in a browser, by the same verdicts.", ["verdict"])
WEB_PAGES = Gauge("spiderbot_web_pages", "Pages that are connected to the web table.")
IN_PROGRESS = Gauge("spiderbot_interactions_in_hand", "Interactions being worked on.")
SEARCHES = Gauge("spiderbot_searches", "Searches running or queued.", ["lane"])
FAULTS = Counter("spiderbot_faults", "Handlers that failed unexpectedly.")
UNDELIVERED = Counter("spiderbot_undelivered", "Answers that Discord did not accept.")
FAILED_WRITES = Counter("spiderbot_failed_writes", "Transactions that could not be saved.")
OVERDUE = Gauge("spiderbot_posts_overdue", "Posts that have long been behind.", ["cause"])
SERVERS = Gauge("spiderbot_servers", "Servers on this process's shards.")
HEARTBEAT_SECONDS = Gauge("spiderbot_heartbeat_seconds", "The round trip to Discord's gateway.")
