# Model-translated: a language model wrote this, and no native speaker has reviewed it.

capital-vowels:
  title: 대문자 모음을 놓침
  hint: |
    `count_vowels` 함수가 `a`는 세지만 `A`는 세지 않습니다. 컴퓨터에게 이 둘은 서로 다른 문자입니다.
    비교하기 전에 둘을 같은 모양으로 만들 수 있을까요?

each-vowel-once:
  title: 같은 모음을 한 번만 셈
  hint: |
    `banana`에 대해 `count_vowels` 함수가 1을 반환합니다. 이 값은 모음의 종류가 몇 가지인지를 센
    것입니다. 반복문이 다섯 모음을 돌고 있나요, 주어진 문자열을 돌고 있나요?

first-initial:
  title: 첫 머리글자를 놓침
  hint: |
    `initials` 함수가 첫 단어를 빠뜨립니다. 공백 바로 뒤의 글자를 찾고 있다면, 앞에 공백이 없는
    단어는 어느 것인가요?

small-initials:
  title: 머리글자가 소문자로 남음
  hint: |
    `initials` 함수가 글자를 주어진 그대로 반환합니다. 머리글자는 모두 대문자여야 합니다. 대문자로
    바꾸는 코드가 있다면, 그 결과를 저장하나요, 그냥 버리나요?

palindrome-capitals:
  title: 대문자가 있으면 회문으로 보지 않음
  hint: |
    `is_palindrome` 함수가 `noon`에는 참을, `Noon`에는 거짓을 반환합니다. 이 문제에서는 대문자와
    소문자를 같은 글자로 봅니다. 무엇과 무엇을 비교하고 있나요?

first-pair-only:
  title: 첫 글자와 마지막 글자만 비교함
  hint: |
    `is_palindrome` 함수가 양 끝 글자만 같으면 어떤 단어에든 참을 반환합니다. 서로 다른 쌍이 하나만
    있어도 답은 거짓입니다. 참이라고 답하려면 몇 쌍이 같아야 하나요?

# translated from traps.yaml 68df24de
