"""Tanks: lines up with the nearest tank and charges at it, firing. Steel stops it."""


def choose(view, rng):
    me = view["tanks"][view["seat"]]
    others = [tank for tank in view["tanks"] if tank and tank["alive"] and tank is not me]
    if not others:
        return {"drive": None, "fire": False}

    gaps = [(tank["x"] - me["x"], tank["y"] - me["y"]) for tank in others]
    dx, dy = min(gaps, key=lambda gap: abs(gap[0]) + abs(gap[1]))
    if abs(dx) > 1:
        return {"drive": "right" if dx > 0 else "left", "fire": True}
    return {"drive": "down" if dy > 0 else "up", "fire": True}
