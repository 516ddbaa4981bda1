"""What templates use to show messages."""

import json
import re
from typing import Any

from markupsafe import Markup, escape

from fewest.core import languages
from fewest.core.languages import PLACEHOLDER
from fewest.core.messages import Message, translated

_ESCAPED_TAG = re.compile(r"&lt;(/?(?:a|b|i|em|kbd|code|small|sub|sup))&gt;")


def tags(message: Message, href: str = "") -> Markup:
    """Shows a sentence that holds bare tags such as `<b>`, or values that are markup.

    An `<a>` leads to `href`. All else in the sentence, and any other value, is only text.
    """
    language = languages.current()
    context, text, plural, values = message.parts
    pattern = escape(language.pattern(context, text, plural, values.get("count", 0)))
    markup = _ESCAPED_TAG.sub(r"<\1>", str(pattern)).replace("<a>", f'<a href="{escape(href)}">')
    return Markup(PLACEHOLDER.sub(lambda found: escape(language.value(values[found[1]])), markup))


def number(value: float) -> str:
    return languages.current().value(value)


def translated_json(data: object, **settings: Any) -> str:
    return json.dumps(translated(data), **settings)
