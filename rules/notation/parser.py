"""Tokens to a tree, by recursive descent. Each rule of the grammar is a method:

expression = sum [comparison sum]
sum        = product {("+" | "-") product}
product    = signed {("×" | "/") signed}
signed     = {"+" | "-"} operand
operand    = number | dice | "(" sum ")"
dice       = [number] "d" [number | "%"], then an explosion and a selection, if any, in either order
"""

from collections.abc import Iterable

from rules.dice import MAX_DICE
from rules.notation.arithmetic import evaluate
from rules.notation.errors import NotationError
from rules.notation.limits import MAX_NESTING, MAX_SIDES
from rules.notation.tokens import Kind, Token, tokenize
from rules.notation.tree import Comparison, DiceTerm, Expression, Negation, Node, Operation, Selection


def parse(text: str) -> Expression:
    """Read all of `text`, or raise a NotationError that marks the place where it goes wrong."""
    return _Parser(text).expression()


class _Parser:
    def __init__(self, source: str) -> None:
        self._source = source
        tokens, self._label = tokenize(source)
        self._tokens = iter(tokens)
        self._previous = self._next = next(self._tokens)
        self._nesting = 0
        self._dice_count = 0
        self._layout: list[str | DiceTerm] = []

    def expression(self) -> Expression:
        if end := self._accept("end"):
            raise self._error("There is nothing to roll. Try 3d6 or 1d20+5.", end)
        tree = self._sum()
        layout = tuple(self._layout)
        comparison = self._comparison() if self._next.kind == "compare" else None
        if self._next.kind != "end":
            raise self._leftover()
        return Expression(self._source, _tidy(self._layout), self._label, tree, layout, comparison)

    def _comparison(self) -> Comparison:
        counts_dice = self._previous.kind == "explode"
        token = self._take()
        if counts_dice and len(self._layout) > 1:
            raise self._error(
                "Straight after ! a comparison counts dice, so they must stand alone, as in 5d6!>=5. "
                "To test the total, put it in brackets, as in (2+1d6!)>=5.",
                token,
            )
        if counts_dice and token.text == "vs":
            # "vs" rolls under, while games that count exploding dice roll over: either guess could be wrong.
            raise self._error("Say which dice count: write >= or <= instead of vs, as in 5d6!!>=8.", token)
        symbol = "≤" if token.text == "vs" else token.text
        self._layout.append(symbol)
        return Comparison(symbol, self._target(), counts_dice)

    def _target(self) -> int:
        start = len(self._layout)
        tree = self._sum()
        for piece in self._layout[start:]:
            if isinstance(piece, DiceTerm):
                message = "A target cannot have dice. To compare two rolls, subtract one, as in 1d20-1d20>0."
                raise NotationError(message, self._source, piece.position)
        return evaluate(tree, iter(()), self._source)

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._accept("sign"):
            self._layout.append(sign.text)
            node = Operation(node, sign.text, self._product(), sign.position)
        return node

    def _product(self) -> Node:
        node = self._signed()
        while scale := self._accept("scale"):
            self._layout.append(scale.text)
            node = Operation(node, scale.text, self._signed(), scale.position)
        return node

    def _signed(self) -> Node:
        negative = False
        while sign := self._accept("sign"):
            negative ^= sign.text == "-"
        if not negative:
            return self._operand()
        self._layout.append("-")
        return Negation(self._operand())

    def _operand(self) -> Node:
        if self._next.kind == "open":
            return self._bracketed()
        number = self._accept("number")
        if self._next.kind == "die":
            return self._dice(number)
        if number is None:
            raise self._error("A number or dice should come here, such as 2 or 1d6.", self._next)
        value = int(number.text)
        self._layout.append(str(value))
        return value

    def _bracketed(self) -> Node:
        opening = self._take()
        self._nesting += 1
        if self._nesting > MAX_NESTING:
            raise self._error(f"Brackets can go {MAX_NESTING} deep. Remove some.", opening)
        self._layout.append("(")
        node = self._sum()
        if self._next.kind == "end":
            raise self._error("This bracket is never closed. Add a ) or remove it.", opening)
        if not self._accept("close"):
            raise self._leftover()
        self._layout.append(")")
        self._nesting -= 1
        return node

    def _dice(self, number: Token | None) -> DiceTerm:
        die = self._take()
        if number is None and self._next.kind not in ("number", "percent"):
            raise self._error("Say how many dice or how many sides, as in 3d or d20.", die)
        count = self._count(number, die)
        sides = self._sides()

        # The tidied term keeps the typed order, since it decides whether a comparison counts dice.
        text = f"{count}d{sides}"
        explosion, selection = "", None
        while True:
            if self._next.kind == "explode" and not explosion:
                explosion = self._explosion(sides)
                text += explosion
            elif self._next.kind == "select" and not selection:
                selection = self._selection(count)
                text += str(selection)
            else:
                break
        term = DiceTerm(text, count, sides, explosion, selection, (number or die).position)
        self._layout.append(term)
        return term

    def _count(self, number: Token | None, die: Token) -> int:
        count = int(number.text) if number else 1
        if count == 0:
            raise self._error("Roll at least one die, as in 1d6.", number or die)
        self._dice_count += count
        if self._dice_count > MAX_DICE:
            raise self._error(f"A roll can have {MAX_DICE:,} dice in all. Roll fewer.", number or die)
        return count

    def _sides(self) -> int:
        if self._accept("percent"):
            return 100
        number = self._accept("number")
        if number is None:
            return 6
        sides = int(number.text)
        if not 1 <= sides <= MAX_SIDES:
            raise self._error(f"A die can have 1 to {MAX_SIDES:,} sides. Try d6, d20 or d100.", number)
        return sides

    def _explosion(self, sides: int) -> str:
        token = self._take()
        if sides == 1:
            raise self._error("A one-sided die would explode forever. Remove the ! or add sides.", token)
        if self._next.kind == "number":
            message = "Dice explode only on their top face. To count dice, add a comparison, as in 5d6!>=5."
            raise self._error(message, self._next)
        return token.text

    def _selection(self, dice_count: int) -> Selection:
        rule = self._take()
        number = self._accept("number")
        count = int(number.text) if number else 1
        selection = Selection(keeps=rule.text in ("kh", "kl"), highest=rule.text in ("kh", "dh"), count=count)
        verb, most = ("keep", dice_count) if selection.keeps else ("drop", dice_count - 1)
        if most == 0:
            raise self._error("That would drop the only die. Roll more, as in 4d6dl1.", rule)
        if not 1 <= count <= most:
            message = f"Of {dice_count:,} rolled, {verb} at least 1 and at most {most:,}."
            raise self._error(message, number or rule)
        return selection

    def _leftover(self) -> NotationError:
        """Explain a token that follows a complete value, but cannot continue it."""
        match self._next.kind:
            case "close":
                message = "This bracket was never opened. Remove it, or add a ( before it."
            case "compare":
                message = "A roll can have one comparison, at the end and outside brackets, as in 3d6+1<=12."
            case "explode":
                message = "Put one ! or !! straight after the dice that explode, as in 3d6!+2."
            case "select":
                message = "Keep or drop once, straight after the dice, as in 4d6kh3+2."
            case "percent":
                message = "For percentile dice, write d% or d100."
            case "die":
                message = "Put + between dice, as in 1d6+1d8. To drop the lowest, write 4d6dl1."
            case _:
                message = "Something is missing before this. Add one of + - x /, or put a label after #."
        return self._error(message, self._next)

    def _take(self) -> Token:
        self._previous, self._next = self._next, next(self._tokens, self._next)
        return self._previous

    def _accept(self, kind: Kind) -> Token | None:
        return self._take() if self._next.kind == kind else None

    def _error(self, message: str, token: Token) -> NotationError:
        return NotationError(message, self._source, token.position)


def _tidy(layout: Iterable[str | DiceTerm]) -> str:
    """Join the pieces, with spaces around the signs that stand between two values."""
    text = ""
    after_value = False
    for piece in layout:
        word = piece if isinstance(piece, str) else piece.text
        text += f" {word} " if after_value and word != ")" else word
        after_value = word == ")" or word[0].isdigit()
    return text
