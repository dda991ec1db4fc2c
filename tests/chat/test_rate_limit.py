from bot.chat.rate_limit import RateLimit


def test_the_window_slides_and_each_person_has_their_own():
    now = [0.0]
    limit = RateLimit(2, 10, clock=lambda: now[0])

    waits = []
    for now[0], person in [(0, 1), (4, 1), (5, 1), (5, 2), (10, 1), (11, 1), (30, 1)]:
        waits.append(limit.wait_for(person))
    assert waits == [0, 0, 5, 0, 0, 3, 0]
