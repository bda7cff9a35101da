import pytest

from model.teaching.questions import read_question


@pytest.mark.parametrize(
    ("question", "answer", "statement"),
    [
        ("What was the total cost?", "$26", "The total cost was $26."),
        ("Find her change.", "$4", "Her change is $4."),
        ("What is the temperature now?", "5 degrees", "The temperature is now 5 degrees."),
        ("What is the greatest number of rides?", "9 rides", "The greatest number of rides is 9."),
        ("How wide is the path?", "2 feet", "The path is 2 feet wide."),
        ("How many pens did Ana buy on Monday?", "4 pens", "Ana bought 4 pens on Monday."),
        ("How many cups of rice does the pot hold?", "3 cups", "The pot holds 3 cups of rice."),
        ("How much ribbon did Mr. Lee start with?", "8 feet", ""),
        ("How much ribbon did Lee start with?", "8 feet", "Lee started with 8 feet of ribbon."),
        ("How many pears are there in all?", "30 pears", "There are 30 pears in all."),
        ("After how many weeks will the jar hold $68?", "7 weeks", "After 7 weeks, the jar will hold $68."),
        ("At that price, how much would 3 pens cost?", "$6", "At that price, 3 pens would cost $6."),
        ("How long will it take them to meet?", "3 hours", "It will take them 3 hours to meet."),
        ("How many pages does she need to read?", "9 pages", ""),
        ("How many pens did Ana give her brother?", "4 pens", ""),
        ("How many shells is Omar left with?", "4 shells", ""),
        ("How many more pens does Ana have than Ben?", "4 pens", ""),
        ("What is the length and the width?", "4 feet", ""),
        ("What is the cost? What is the change?", "$4", ""),
        ("How many pens are there?", "1 pen", ""),
    ],
)
def test_a_question_becomes_a_statement_only_where_that_is_safe(question, answer, statement):
    unit = "$" if answer.startswith("$") else answer.partition(" ")[2]
    assert read_question(f"It is a story. {question}", answer=answer, unit=unit).statement == statement
