import pytest

import fewest

pytestmark = pytest.mark.slow


@pytest.mark.parametrize(
    "asked", [{}, {"algorithm": "tree-sort"}, {"algorithm": "quick-sort", "card": "in-place"}]
)
def test_the_api_answers_as_the_python_function_does(http, asked):
    assert http.get("/api/casino/facts", params=asked).json() == fewest.facts(**asked)


def test_a_film_takes_keys_split_by_spaces_or_commas(http):
    film = http.get(
        "/api/casino/film", params={"algorithm": "Heap-Sort", "keys": " 30,07  0, 9"}
    ).json()
    assert film["frames"][-1]["say"] == "Sorted: 0 7 9 30."


@pytest.mark.parametrize(
    ("path", "asked", "message"),
    [
        ("/facts", {"algorithm": "quiksort"}, "did you mean quick-sort"),
        ("/facts", {"algorithm": "stable", "card": "stable"}, "both special cards"),
        ("/film", {"algorithm": "stable", "keys": "2 1"}, "is a special card"),
        ("/film", {"algorithm": "heap-sort"}, "'keys': field required"),
        ("/film", {"algorithm": "heap-sort", "keys": "1"}, "2 to 16 keys, not 1"),
        ("/film", {"algorithm": "heap-sort", "keys": "1 " * 17}, "2 to 16 keys, not 17"),
        ("/film", {"algorithm": "counting-sort", "keys": "1 " + "9" * 5000}, "from 0 to 99"),
        ("/film", {"algorithm": "counting-sort", "keys": "1 -1"}, "'-1' is not a whole number"),
        ("/film", {"algorithm": "counting-sort", "keys": "1 ²"}, "'²' is not a whole number"),
    ],
)
def test_a_bad_question_gets_400_and_the_cause(http, path, asked, message):
    reply = http.get(f"/api/casino{path}", params=asked)
    assert reply.status_code == 400
    assert message in reply.json()["error"]
