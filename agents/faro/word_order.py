"""Whether an answer that holds every idea is also a sentence.

Each accepted answer is cut into its ideas and the gaps around them. Another answer must have its
ideas in an order that one of those has, and between two ideas only words that one of those has
there. At the ends of a sentence it may also have one word of its own that belongs nowhere else.
"""

from collections import defaultdict
from collections.abc import Iterator
from itertools import islice, pairwise, product

from agents.faro.lesson import Exercise
from agents.faro.phrases import (
    ARTICLES,
    SMALL_WORDS,
    courtesies,
    requests,
    with_plain_articles,
    without_courtesies,
)
from agents.faro.wording import Phrase, negates, phrase, places, spelled_out
from app import Words

_Between = tuple[int | None, int | None]
"""The ideas on either side of a gap, by position in the exercise. None is an end of the answer."""
_Cut = dict[_Between, range]

_MOST_CUTS = 200


class WordOrder:
    def __init__(self, exercise: Exercise, language: str) -> None:
        self._ideas, self._language = exercise.requires, language
        self._orders: set[tuple[_Between, ...]] = set()
        self._gaps: dict[_Between, set[Phrase]] = defaultdict(set)
        self._pauses: set[_Between] = set()
        """The gaps in which one sentence ends and another starts."""
        models = [spelled_out(text, language) for text in exercise.accepted]
        self._cores = [self._core(tuple(model)) for model in models]
        self._bags = [bag for text in exercise.accepted for bag in self._bags_of(text)]
        for model in models:
            words = tuple(model)
            cut = next(self._cuts(words), None)
            # One whose "not" is in no idea would teach that the "not" can be left out.
            if cut is None or self._negated(words, cut):
                continue
            self._orders.add(tuple(cut))
            for between, gap in cut.items():
                if None not in between and set(model.before(gap.start)) & set(".?!"):
                    self._pauses.add(between)
                self._gaps[between].add(self._bare(words, between, gap))
        for (before, _), gaps in self._gaps.items():
            if before is None and gaps & requests(language):
                gaps |= requests(language)
        phrases = [*models, *courtesies(language), *(g for v in self._gaps.values() for g in v)]
        self._ways = [phrase(text, language) for idea in self._ideas for text in idea.words]
        self.vocabulary = frozenset(word for words in phrases for word in words)

    def is_model(self, words: Phrase) -> bool:
        """Whether this is an accepted answer, with other courtesies at its ends or with none."""
        return any(
            words[start : start + len(core)] == core
            and not without_courtesies(words[:start], self._language)
            and not without_courtesies(words[start + len(core) :], self._language)
            for core in self._cores
            for start in range(len(words))
        )

    def has_a_models_words(self, answer: str) -> bool:
        """In any order."""
        return any(bag in self._bags for bag in self._bags_of(answer) if bag)

    def allows(self, words: Phrase) -> bool:
        return any(
            tuple(cut) in self._orders and all(self._fits(words, cut, between) for between in cut)
            for cut in self._cuts(words)
        )

    def is_negated(self, words: Phrase) -> bool:
        return all(self._negated(words, cut) for cut in self._cuts(words)) and negates(words)

    def _bags_of(self, text: str) -> list[list[str]]:
        # As written too, since a shuffle can make what looks like a stammer.
        words = phrase(text, self._language)
        return [*map(sorted, (Words(text), words, without_courtesies(words, self._language)))]

    def _core(self, model: Phrase) -> Phrase:
        """Less its courtesies, unless one of them is what the exercise is about."""
        bare = without_courtesies(model, self._language)
        before, after = (
            [bool(places(idea.words, words, self._language)) for idea in self._ideas]
            for words in (model, bare)
        )
        return bare if bare and before == after else model

    def _negated(self, words: Phrase, cut: _Cut) -> bool:
        return negates([words[index] for gap in cut.values() for index in gap])

    def _cuts(self, words: Phrase) -> Iterator[_Cut]:
        found = [places(idea.words, words, self._language) for idea in self._ideas]
        for choice in islice(product(*found), _MOST_CUTS):
            parts: list[tuple[int | None, range]] = [(None, range(0))]
            parts += sorted(enumerate(choice), key=lambda part: part[1].start)
            parts += [(None, range(len(words), len(words)))]
            cut = {(a, b): range(one.stop, two.start) for (a, one), (b, two) in pairwise(parts)}
            if all(gap.start <= gap.stop for gap in cut.values()):
                yield cut

    def _bare(self, words: Phrase, between: _Between, gap: range) -> Phrase:
        """A gap's words, less the courtesies that face an end of a sentence."""
        start, end = (idea is None or between in self._pauses for idea in between)
        said = words[gap.start : gap.stop]
        return without_courtesies(said, self._language, start=start, end=end)

    def _fits(self, words: Phrase, cut: _Cut, between: _Between) -> bool:
        said, known = self._bare(words, between, cut[between]), self._gaps[between]
        if None not in between and between not in self._pauses:
            return with_plain_articles(said) in map(with_plain_articles, known)
        if not said or said in known:
            return True
        if negates(said) or (between[1] is None and said[-1] in SMALL_WORDS):
            return False
        if said[-1] in ARTICLES and not any(said[-1:] == one[-1:] for one in known):
            return False
        # A word that is also said in its right place is a false start, and is not misplaced.
        in_gaps = {index for gap in cut.values() for index in gap}
        placed = {word for index, word in enumerate(words) if index not in in_gaps}
        scattered = [way for way in self._ways if set(way).issubset(words)]
        elsewhere = self.vocabulary.union(*scattered) - placed - SMALL_WORDS
        rests = [said[len(one) :] for one in known if said[: len(one)] == one]
        rests += [said[: -len(one)] for one in known if said[-len(one) :] == one]
        if between[0] is None and placed.issuperset(said):
            return True
        return any(
            elsewhere.isdisjoint(rest) and not self.vocabulary.issuperset(set(rest) - SMALL_WORDS)
            for rest in (said, *rests)
            # The order of words that the lesson does not know cannot be checked.
            if len(rest) <= 1 or (len(rest) == 2 and rest[0] in ARTICLES)
        )
