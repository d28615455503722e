# Model-translated: a language model wrote this, and no native speaker has reviewed it.

starts-at-zero:
  title: 최고 기온이 영하로 나오지 않음
  hint: |
    측정값이 모두 0보다 작을 때 `warmest` 함수가 측정값에 없는 0을 반환합니다. 측정값을 하나도 보기
    전에 최댓값 변수에는 무엇이 들어 있나요?

misses-last:
  title: 마지막 측정값을 놓침
  hint: |
    마지막 날의 기온이 가장 높을 때 `warmest` 함수가 틀립니다. 원소가 세 개인 리스트에서 반복문이 몇
    번 실행되는지 세어 보세요.

whole-division:
  title: 평균의 소수 부분이 사라짐
  hint: |
    `average` 함수가 3.5 대신 3을 반환하는 식으로 항상 정수를 반환합니다. 많은 언어에서 정수를
    정수로 나누면 소수점 아래를 버립니다. Python의 `//` 연산자도 마찬가지입니다.

counts-the-limit:
  title: 기준과 같은 측정값까지 개수에 넣음
  hint: |
    `count_above` 함수가 기준값과 같은 측정값도 셉니다. 5는 5보다 높은가요?

returns-early:
  title: 세기를 너무 일찍 멈춤
  hint: |
    `count_above` 함수가 1보다 큰 값을 반환하지 않습니다. `return`은 반복문 안에 있어도 함수 전체를
    바로 끝냅니다. 작성한 `return`은 어디에 있나요?

changes-backwards:
  title: 오른 것과 내린 것이 뒤바뀜
  hint: |
    변화량의 크기는 맞지만 부호가 반대입니다. 3도에서 8도가 되면 5도 오른 것입니다. 어느 날의 값에서
    어느 날의 값을 빼고 있나요?

# translated from traps.yaml 191391fc
