from bot.store.fifo import Fifo


def test_it_keeps_the_entries_that_were_set_last():
    fifo = Fifo(2)
    for key, value in ("a1", "b2", "a3", "c4"):
        fifo[key] = value
        fifo.get("b")
    assert list(fifo.items()) == [("a", "3"), ("c", "4")]
