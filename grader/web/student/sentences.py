"""What the page's scripts say. They fill in the placeholders themselves."""

from grader.messages import N_, translate

SENTENCES = {
    "saved": N_("Saved"),
    "saving": N_("Saving..."),
    "unsaved": N_("Not saved"),
    "serverStopped": N_(
        "The server has stopped. This browser keeps what you type, and saves it once the server "
        "is back. Start it again, and open the address that it prints: `{command}`"
    ),
    "serverRestarted": N_(
        "The server was started again. Open the new address that it printed. This browser keeps "
        "what you type, and saves it then."
    ),
    "notSaved": N_("Your work could not be saved. {reason}"),
    "download": N_("Download {file}"),
    "recovered": N_("What you typed in {file} had not been saved. It is back, and saved."),
    "changedElsewhere": N_("{file} was changed in another tab or editor. This is the new version."),
    "otherKept": N_(
        "{file} was also changed in another tab or editor. You see your version, and the other "
        "is kept in `{path}`."
    ),
    "yoursKept": N_(
        "{file} was changed in another tab or editor, and you see that version. What you typed "
        "here is kept in `{path}`."
    ),
    "showKept": N_("Show the version that was kept"),
    "useKept": N_("Use that version instead"),
    "swapped": N_("The version that you replaced is kept in `{path}`."),
    "removedElsewhere": N_("{file} was moved or deleted outside this page."),
    "putAside": N_("Your earlier work is safe in `{path}`."),
    "supplied": N_("The kata supplies this file, so it cannot be changed."),
    "notText": N_("This file is too large to edit here, or is not UTF-8 text."),
    "dismiss": N_("Dismiss"),
    "editor": N_("The code of {file}. To leave the editor, press Escape and then Tab."),
    "running": N_("Running your program..."),
    "stopped": N_("You stopped it."),
    "interrupted": N_("That was cut short. The terminal in which the server runs may say why."),
    "cannotRun": N_("Nothing was run, because your work could not be saved."),
    "step": N_("Step {number} of {total}"),
}
# CodeMirror's own words, in its search panel and its margin.
EDITOR_PHRASES = (
    *(N_("Find"), N_("next"), N_("previous"), N_("all"), N_("close")),
    *(N_("match case"), N_("regexp"), N_("by word")),
    *(N_("Replace"), N_("replace"), N_("replace all")),
    *(N_("Go to line"), N_("go"), N_("Fold line"), N_("Unfold line"), N_("unfold")),
)


def for_editor() -> dict[str, str]:
    return {phrase: translate(phrase) for phrase in EDITOR_PHRASES}


def for_scripts() -> dict[str, str]:
    return {key: translate(sentence) for key, sentence in SENTENCES.items()}
