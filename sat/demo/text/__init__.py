"""The catalogue of visible wording: whole sentences with named {placeholders}.

`[role|words]` sets words in a role's style, such as `[a|shape A]`. See `dom.rich`.
"""
