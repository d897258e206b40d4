import { featuresOf } from './feature';

test('keeps each slot once, however many candidates were described before', () => {
  featuresOf([7]);
  // The count of calls comes round to where it last met the slot.
  for (let call = 1; call < 0xffff; call++) featuresOf([]);
  expect([...featuresOf([7, 9, 7])]).toEqual([7, 9]);
  expect([...featuresOf([9, 9])]).toEqual([9]);
});
