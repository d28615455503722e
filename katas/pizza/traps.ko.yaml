# Model-translated: a language model wrote this, and no native speaker has reviewed it.

rounds-down:
  title: 피자가 모자람
  hint: |
    필요한 조각 수가 마지막 한 판을 다 채우지 못할 때 피자를 너무 적게 주문합니다. 아홉 조각을
    먹으려면 두 판이 필요합니다. 나눗셈에서 남는 부분은 어떻게 처리되나요?

always-one-more:
  title: 피자가 한 판 많음
  hint: |
    필요한 조각 수가 판 단위로 딱 떨어질 때, 아무도 먹지 않을 한 판을 더 주문합니다. 한 판이 정말 더
    필요한 때는 언제인가요?

eaten-not-left:
  title: 먹은 조각 수를 남은 조각 수로 출력함
  hint: |
    `Left over`에 마지막 판에서 먹은 조각 수를 출력합니다. 9조각을 먹으면 그중 한 조각은 두 번째
    판에서 나옵니다. 그 판에는 몇 조각이 남나요?

whole-pizza-left:
  title: 한 판이 통째로 남음
  hint: |
    필요한 조각 수가 판 단위로 딱 떨어질 때 8조각이 남는다고 출력합니다. 손님 4명이 2조각씩 먹는
    경우를 식에 넣어 직접 계산해 보세요.

asks-once:
  title: 한 번만 다시 물음
  hint: |
    올바르지 않은 수가 한 번 입력되면 그다음 수는 무엇이든 받아들입니다. 사용자는 여러 번 틀릴 수
    있습니다. 조건이 참인 동안 계속 되풀이하는 문은 무엇인가요?

range-edges:
  title: 범위의 경계가 틀림
  hint: |
    손님이 0명, 1명, 50명 또는 51명일 때 틀립니다. 1과 50은 올바른 수이고, 0과 51은 올바르지 않은
    수입니다. 네 수를 하나씩 조건에 넣어 직접 계산해 보세요.

# translated from traps.yaml a0ef6a74
