"""What the matcher knows of everyday English. An underscore joins the words of a phrase."""


def _set(words: str) -> frozenset[str]:
    return frozenset(word.replace("_", " ") for word in words.split())


# Words that hold a sentence together. A long run of words without one is only a list.
GLUE = _set("""
    a an the is are was were be been being it its that this these those they them their there
    and or but so because if when where which while than then as to in on at by for with into
    i we you your my our do does did has have had can could will would should may might
    between uses gives makes needs assumes
""")
FILLER = (GLUE - _set("between uses gives makes needs assumes")) | _set("""
    of from very really quite also pretty roughly about some something me us am s ll ve d re m
""")

# Each of these opens a clause. A negation reaches no further than its clause.
JOINERS = _set("""
    and but so because since while whereas however although though yet then which when if where
    until therefore hence otherwise
""")
# A negation or doubt reaches into a clause that one of these opens: "it fails when ...".
CONDITIONS = _set("when if where")
# No cue is spread over two clauses that one of these keeps apart.
CONTRASTS = _set("but while whereas however although though yet because since ;")
PRONOUNS = _set("it its they this that which")
SPEAKERS = _set("i we you")

NEGATIONS = _set("""
    not no never without cannot neither nothing none nobody rarely seldom hardly unlike unless
    rather_than instead_of fewer_than less_than as_opposed_to lack lacks lacking unable impossible
""")
NEXT_WORD_NEGATIONS = _set("non less least poorly badly")
# These look like negations and deny nothing.
IDIOMS = _set("""
    at_least no_matter not_only not_sure if_not or_not more_or_less no_doubt not_to_mention
    no_problem no_trouble no_issue not_a_problem
""")
# These deny what follows much as a negation does: "it struggles with noise".
FAILURES = _set("""
    struggle struggles struggling fail fails trouble_with bad_at bad_with bad_for poor_at poor_with
    breaks_down breaks_on sensitive_to thrown_off
""")
# These deny what comes before: "the elbow is useless".
DISMISSALS = _set("""
    useless pointless irrelevant meaningless unnecessary myth misconception is_wrong s_wrong
    is_false s_false not_true not_needed not_required not_necessary not_matter not_assumed
    not_used not_help not_the_case no_part no_role be_ignored badly poorly not_be_used need_not
""")
# With one of these in its clause, a trap is mentioned but not believed. Any inflection will do.
DOUBTS = _set("""
    whether wrong false mistake mistaken myth misconception tempting naive mislead trap pitfall
    people_think people_say people_assume might_think doubt unlikely beware avoid far_from beyond
    problem problematic weakness downside challenge issue difficult tricky hard_for hard_to
    miss defeat trip confuse break suffer does_it can_it will_it tells_you_nothing
    yourself manually by_hand you_still
""")
# After a negation, these deny only that something is the whole story: "not just the elbow".
LIMITERS = _set("only just solely merely")
# These begin like a negated word ("unlabelled") and are not one.
NOT_NEGATED = ("under", "uni", "until", "unless", "unlike")

# Words and phrases that can stand for one another. Any inflection will do.
SYNONYMS = [
    _set(line)
    for line in """
    near close nearby adjacent beside next_to neighbouring
    far farther further distant apart remote long_way spread_out
    nearest closest
    farthest furthest most_distant
    lowest smallest minimum min minimal minimize shortest least as_small_as as_low_as
    highest largest biggest greatest maximum max maximal maximize longest top best as_high_as
    same equal identical similar comparable alike resemble equivalent uniform match
    different differ change vary variable uneven unequal
    fast quick rapid sooner speed less_time
    slow sluggish
    big large huge massive enormous giant
    small tiny little
    fewer less
    increase rise raise grow go_up goes_up climb
    decrease fall drop reduce cut lower shrink decline go_down goes_down
    good better improve superior beats outperform wins
    best optimal optimum perfect ideal
    bad poor worse awful terrible garbage unlucky
    always guarantee ensure provably every_time certain_to bound_to every_case all_situations
    any arbitrary whatever regardless no_matter all_kinds all_sorts not_care
    all every
    only just alone solely on_its_own by_itself purely simply
    enough sufficient suffice done nothing_else end_of_story settles_it
    automatically itself for_you on_its_own
    true real actual genuine
    odd weird strange irregular unusual funny
    reliable consistent stable dependable repeatable
    robust resistant resilient immune insensitive
    useful meaningful sensible make_sense makes_sense
    choose chose chosen pick select decide determine find found figure_out figures_out works_out
    specify set tell told give provide supply
    need require must have_to has_to
    handle cope deal_with deals_with tolerate
    affect bother influence hurt sensitive
    matter important relevant
    irrelevant unimportant no_difference
    start initial initialize begin init
    stop finish settle converge terminate
    assign belong attach allocate put_in ends_up end_up
    join merge link connect combine
    remove discard delete exclude filter
    represent summarize summary describe
    avoid prevent rarely seldom less_often less_likely
    flatten plateau level_off levels_off
    rest remaining leftover left_over everything_else anything_else
    number count how_many
    result outcome solution output
    group cluster segment category class
    point item observation example row
    mean average
    center centroid middle central
    size big
    spread variance width
    shape geometry
    probability chance odds how_likely
    label annotation tag answers
    round circle sphere spherical ball
    compact tight
    elongated stretched oblong
    curved bendy winding snake spiral crescent
    several multiple many
    step iteration pass
    method technique approach
    outlier anomaly stray noise
    plot graph chart
    """.strip().splitlines()
]

# To deny one of a pair is to claim the other. Their synonyms follow them.
OPPOSITES = [
    ("near", "far"),
    ("same", "different"),
    ("fast", "slow"),
    ("local", "global"),
    ("robust", "affect"),
    ("matter", "irrelevant"),
]
