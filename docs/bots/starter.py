"""A starter bot: pegbox arena mastermind --run "python3 starter.py" """
import itertools, json, sys

def feedback(code, guess):
    black = sum(a == b for a, b in zip(code, guess))
    shared = sum(min(code.count(peg), guess.count(peg)) for peg in set(guess))
    return {"black": black, "white": shared - black}

def mastermind(view):  # The first code that fits every answer so far.
    rules, now = view["rules"], view["round"]
    pegs = ("0123456789" if rules["digits"] else "RGBYPWCMOT")[: rules["colours"]]
    for code in itertools.product(pegs, repeat=rules["pegs"]):
        allowed = rules["repeats"] or len(set(code)) == len(code)
        if allowed and all(feedback(code, row["guess"]) == row["feedback"] for row in now["rows"]):
            return {"type": "set" if now["phase"] == "set" else "guess", "code": "".join(code)}

def minesweeper(view):  # The marked start, and then the first hidden cell.
    if view["start"] and view["revealed"] == 0:
        return {"type": "reveal", "cell": view["start"]}
    row = next(at for at, cells in enumerate(view["rows"]) if "." in cells)
    return {"type": "reveal", "cell": [row, view["rows"][row].index(".")]}

def okey(view):  # Draws, and throws its oldest tile.
    return {"type": "draw"} if view["step"] == "draw" else {"type": "discard", "tile": view["rack"][0]}

def okey101(view):  # The same, and never opens.
    return {"type": "draw"} if view["step"] == "draw" else {"type": "turn", "steps": [], "discard": view["rack"][0]}

for line in sys.stdin:
    turn = json.loads(line)
    choose = {"mastermind": mastermind, "minesweeper": minesweeper, "okey": okey, "okey101": okey101}[turn["game"]]
    print(json.dumps(choose(turn["view"])), flush=True)  # Without the flush, the move never arrives.
