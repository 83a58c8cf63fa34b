edition: herald
start: 2027-03-01
formats: [json]
days:
  mon: {size: 6, level: easy, solution: 7}
  wed: {size: 6, level: easy}
  fri: {size: 6, level: easy, solution: same_day}
