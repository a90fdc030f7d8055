"""Discord's limits on a message, from its documentation. discord.py checks few of them."""

from bot.discord_app.messages import build_message
from tests.components import BUTTON, FILE, GALLERY, MENU, TEXT, THUMBNAIL, controls_of, walk


def length(text):
    return len((text or "").encode("utf-16-le")) // 2


def assert_fits_discord(reply):
    message = build_message(reply)
    components = message["view"].to_components()
    assert 1 <= len(list(walk(components))) <= 40
    texts = [text["content"] for text in walk(components, TEXT)]
    assert texts
    assert all(text.strip() for text in texts)
    assert sum(map(length, texts)) <= 4000
    # Discord does not document this one. It answers 500 above it: discord/discord-api-docs#8554.
    assert sum(len(text.encode()) + 12 for text in texts) <= 10_170
    assert all(1 <= len(row["components"]) <= 5 for row in walk(components, 1))

    # Discord hides a file that no component shows.
    shown = [item["media"] for gallery in walk(components, GALLERY) for item in gallery["items"]]
    shown += [part.get("file") or part["media"] for part in walk(components, FILE, THUMBNAIL)]
    assert sorted(media["url"] for media in shown) == sorted(file.uri for file in message.get("files", []))
    assert len(message.get("files", [])) <= 10
    assert all(length(file.description) <= 1024 for file in message.get("files", []))
    assert all(len(file.content) <= 10 * 2**20 for file in reply.files)
    assert sum(len(file.content) for file in reply.files) < 25 * 2**20

    controls = [control for control in controls_of(components) if "url" not in control]
    lines = {button["custom_id"].split(":", 5)[5] for button in controls if button["type"] == BUTTON}
    menus = list(walk(components, MENU))
    lines |= {f"/{option['value']}" for menu in menus for option in menu["options"]}
    offers = [offer for block in reply.short_page.blocks for offer in block.offers]
    assert lines >= {button.line for button in (*reply.buttons, *(offer.button for offer in offers))}
    assert len(menus) >= sum(bool(menu.choices) for menu in reply.menus)
    assert len({control["custom_id"] for control in controls}) == len(controls)
    for control in controls:
        # Room is left for the action and turn numbers of a long campaign.
        assert length(control["custom_id"].split(":", 4)[4]) <= 100 - len("u:12345678:123456:12345:")
        assert length(control.get("label")) <= 80
        options = control.get("options", [])
        assert len({option["value"] for option in options}) == len(options) <= 25
        assert all(1 <= length(option[part]) <= 100 for option in options for part in ("label", "value"))
