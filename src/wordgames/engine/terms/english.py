"""The little words of English, and the words too vague to ask for. The lists are model-written."""


def _words(text: str) -> frozenset[str]:
    """Return the set of the words in the text."""
    return frozenset(text.split())


DETERMINERS = _words("a an the their its his her our your my each every these those this any no")
# A word that can be a verb is one after these.
BEFORE_VERBS = _words(
    "to can cannot could may might must shall should will would do does did not never also often"
    " then i you he she it we they who which that"
)
PREPOSITIONS = _words(
    "of in on at by for from with without into onto through throughout between among during"
    " about against across along around as like than under over within upon via per toward towards"
)
LITTLE_WORDS = (
    DETERMINERS
    | BEFORE_VERBS
    | PREPOSITIONS
    | _words(
        "and or but nor so yet if because although though while whereas whether when where why how"
        " what whom whose whatever whenever since until unless after before above below behind"
        " beside besides beyond despite down up out off near inside outside beneath away back is"
        " are was were be been being am has have had having done me him us them itself himself"
        " herself themselves myself yourself there here now just only even very too more most less"
        " least much many few fewer several some all both either neither other others another such"
        " same own one ones two three four five six seven eight nine ten once twice again always"
        " sometimes however therefore thus hence instead rather quite almost already still ever"
        " well together further perhaps something anything nothing everything someone anyone"
        " everyone nobody somebody everybody none called known termed named including using"
        " according due etc eg ie vs al et oh yes said say says get gets got let soon later today"
        " mr mrs ms dr unlike enough else ought whereby"
    )
)
# These start no term: "an important enzyme" asks for "enzyme".
LOOSE_ADJECTIVES = _words(
    "important different various certain particular similar main major typical usual entire whole"
    " first second third last next final new old good bad best better great greater large larger"
    " largest small smaller smallest big little tiny huge long longer higher lower high low early"
    " common specific single additional possible necessary able likely following previous given"
    " actual overall numerous multiple famous so-called poor dear nice special basic key recent"
    " current original respective remaining resulting corresponding significant"
)
VAGUE_NOUNS = _words(
    "example instance way thing type kind sort part number amount case fact time lot result term"
    " form use person people place point end side level set group series variety range process"
    " idea concept study question answer problem reason order addition figure table chapter"
    " section page year day week month hour minute moment name word role area aspect difference"
    " change effect purpose note percent total rest bit course matter top bottom step feature"
    " tomorrow homework lecture summary introduction definition"
)
# These make one term with what follows "of", or with an owner: "law of demand", "Ohm's law".
NAMED_THINGS = _words(
    "law theory principle theorem rule effect paradox equation constant disease syndrome area"
    " division balance economy locus freedom separation hierarchy cycle test model scale"
)
# In bold, these introduce a remark and are not its subject.
LABELS = _words(
    "note notes example examples important warning tip remember definition summary question answer"
    " key point points idea caution hint homework reminder really nb todo source"
)
# Past tenses that the dictionary has as nouns.
PAST_TENSES = _words(
    "thought saw felt left found rose spoke lay bit cut shot fell won lit drove led"
)
# These have a capital, and are adjectives all the same.
PEOPLES = _words(
    "african american asian british chinese dutch english european french german greek indian irish"
    " italian japanese mexican roman russian soviet spanish western eastern northern southern"
)
# After these, a noun is singular: in "a server works", the last word is a verb.
SINGULAR_DETERMINERS = _words("a an each every this one")
