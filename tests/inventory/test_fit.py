import pytest

from inventory.lookup.fitting import look_up_fit

pytestmark = pytest.mark.usefixtures("shop")


@pytest.mark.parametrize(
    ("parts", "verdict", "code"),
    [
        (["C78", "B650"], "yes", "socket"),
        (["7800x3d", "MSI B550 Tomahawk"], "no", "socket"),
        (["i5 9400", "Z270 board"], "no", "socket"),
        (["ryzen 5600g", "b450 board"], "yes_if", "chipset"),
        (["ryzen 3 3200g", "b550 board"], "no", "chipset"),
        (["i5 11400", "B460 motherboard"], "no", "chipset"),
        (["R5", "B4"], "no", "memory_type"),
        (["R32S", "B4"], "no", "registered"),
        (["16gb ddr4 sodimm", "B4"], "no", "module_form"),
        (["R16", "13600k"], "cannot_tell", "memory_for_processor"),
        (["R16", "7800x3d"], "no", "memory_for_processor"),
        (["R16", "asus z790 board"], "cannot_tell", "spec_unknown"),
        (["G4070T", "KITX"], "no", "gpu_length"),
        (["G4070T", "K210"], "yes", "gpu_length"),
        (["G4070T", "nzxt h510"], "yes", "gpu_length"),
        (["an rtx 4070", "K210"], "cannot_tell", "spec_unknown"),  # the shop's card need not be the customer's
        (["B650", "KITX"], "no", "board_size"),
        (["G4070T", "P450"], "no", "power"),
        (["rtx 4090", "sursa 650w"], "no", "power"),
        (["4x16gb ddr5", "b650i itx motherboard"], "no", "memory_slots"),
        (["32gb ddr3", "h61 board"], "yes_if", "memory_size"),
        (["G4070T", "P850"], "yes", "power"),
        (["cooler for lga1200", "13600k"], "no", "cooler_mount"),
        (["S990", "steam deck"], "no", "console_drive"),
        (["S990", "ps5"], "yes_if", "console_drive"),
        (["SSATA", "B650"], "cannot_tell", "drive_port"),
        (["TONER", "B650"], "cannot_tell", "no_rule"),
        (["C136KF", "B4", "R16", "P850", "K210"], "no", "no_picture"),
    ],
)
def test_fit(parts, verdict, code):
    answer = look_up_fit(parts)
    assert answer.verdict == verdict
    assert (code, verdict) in [(note.code, note.verdict) for note in answer.checked + answer.not_checked]


def test_a_list_with_one_unknown_pair_is_never_called_compatible():
    answer = look_up_fit(["C78", "B650", "R5", "G4070T", "P850", "K210"])
    assert answer.verdict == "cannot_tell"
    assert "Not known: Power supply form" in [note.text for note in answer.not_checked]
    assert {"socket", "memory_type", "gpu_length", "board_size", "power"} <= {note.code for note in answer.checked}
