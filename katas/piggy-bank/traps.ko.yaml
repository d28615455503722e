# Model-translated: a language model wrote this, and no native speaker has reviewed it.

shared-money:
  title: 모든 저금통이 돈을 공유함
  hint: |
    한 저금통에 넣은 돈이 다른 저금통에도 나타납니다. 전역 변수, 정적(static) 변수, 클래스 변수는
    저금통이 몇 개이든 하나만 존재합니다. 돈을 어디에 저장하고 있나요?

add-replaces:
  title: 마지막에 넣은 돈만 남음
  hint: |
    `add`를 두 번 호출하면 저금통에 두 번째 금액만 남습니다. 전에 들어 있던 돈은 어떻게 되나요?

never-taken-out:
  title: 쓴 돈이 저금통에 그대로 있음
  hint: |
    `spend`가 참을 반환했는데도 총액이 그대로입니다. 남는 금액을 계산한다면 그 값을 어디에
    저장하나요? 저장하는 코드가 `return`보다 앞에 있나요?

last-cent:
  title: 마지막 1센트까지 쓸 수 없음
  hint: |
    저금통에 정확히 그 금액이 있을 때 `spend`가 거짓을 반환합니다. 그만큼 있으면 충분합니다. 조건에
    같은 두 수를 넣어 직접 계산해 보세요.

spends-anyway:
  title: 돈이 모자라도 꺼냄
  hint: |
    `spend`가 거짓을 반환한 뒤에 총액이 음수가 됩니다. 꺼낼 수 없을 때는 아무것도 바뀌면 안 됩니다.
    돈이 충분한지를 꺼내기 전에 검사하나요, 꺼낸 뒤에 검사하나요?

negative-need:
  title: 더 필요한 금액이 음수임
  hint: |
    저금통의 돈이 목표 금액보다 많아지면 `still_needed`가 음수를 반환합니다. 그때는 무엇을 반환해야
    하나요?

# translated from traps.yaml 78ae05f8
