"""Adding Discord's endpoint for the number of members in each role, which the simulator lacks."""

from collections import Counter

from simcord.http.router import RequestContext, route


def add_route() -> None:
    route("GET", "/guilds/{guild_id}/roles/member-counts")(_count_members)


def _count_members(request: RequestContext) -> dict[str, int]:
    members = request.backend.get_guild(request.int_arg("guild_id")).members.values()
    return dict(Counter(str(role) for member in members for role in member.role_ids))
